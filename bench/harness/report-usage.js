// Loaded into each measured process. It tells what the process has used when asked, and at its end.
function report() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
}

if (process.send) {
  const send = () => process.send(report());
  process.on('message', send).once('beforeExit', send);
  process.channel.unref();
}
