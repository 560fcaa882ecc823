export class Names {
  static readonly CONFIG: string = 'Config';
  static readonly STORAGE: string = 'Storage';
  static readonly CONSENT: string = 'consent';
}
