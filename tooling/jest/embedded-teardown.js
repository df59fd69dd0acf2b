/** With `--runInBand` the tests ran in this process, where their idle database would keep it alive. */
module.exports = () => void process.emit('testsEnded');
