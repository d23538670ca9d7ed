/** Returns a function to call at each keystroke. `work` runs once they pause, and never twice at the same time. */
export function oneAtATime(work, pause = 450) {
  let timer, isWorking, isWanted;
  async function run() {
    isWanted = true;
    if (isWorking) return;
    isWorking = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isWorking = false;
    }
  }
  return (wait = pause) => {
    clearTimeout(timer);
    timer = setTimeout(run, wait);
  };
}
