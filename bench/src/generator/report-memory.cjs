process.on('exit', () => console.log(`peak ${process.resourceUsage().maxRSS}`));
