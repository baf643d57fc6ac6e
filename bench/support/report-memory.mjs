// Loaded into a server that is being measured. On SIGUSR2 it collects its garbage and prints its memory.
process.on('SIGUSR2', () => {
  globalThis.gc()
  console.log(`memory ${JSON.stringify(process.memoryUsage())}`)
})
