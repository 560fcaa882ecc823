// Like many real SDKs, this acts as soon as it is imported: which is why a gate holds back the import too.
export const visits = Number(localStorage.getItem('visits') ?? 0) + 1;
localStorage.setItem('visits', String(visits));
