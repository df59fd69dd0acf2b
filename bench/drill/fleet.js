const { Shop } = require('../../cypress/harness/shop');

/** The shop's two processes, behind what a load balancer would be. */
class Fleet {
  shops;
  #serving = new Set();
  #turn = 0;

  constructor(settings) {
    this.shops = [new Shop({ settings }), new Shop({ settings })];
  }

  /** Each serving process in turn. Throws while there is none. */
  get url() {
    if (this.#serving.size === 0) throw new Error('No process is serving.');
    return [...this.#serving][this.#turn++ % this.#serving.size].url;
  }

  /** All at once, so that their migrations and first sweeps compete. */
  async start(shops = this.shops) {
    const serve = async (shop) => {
      await shop.serve('--demo');
      this.#serving.add(shop);
    };
    await Promise.all(shops.map(serve));
  }

  /** Resolves to the exit statuses. */
  async stop(signal, shops = this.shops) {
    for (const shop of shops) this.#serving.delete(shop);
    const endings = await Promise.all(shops.map((shop) => shop.stop(signal)));
    return endings.map(({ status }) => status);
  }

  async remove() {
    this.#serving.clear();
    await Promise.all(this.shops.map((shop) => shop.remove()));
  }
}

module.exports = { Fleet };
