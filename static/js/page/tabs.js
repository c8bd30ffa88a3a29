// Tells a tab that waits for a live table's line when the tab that had it has gone. A tab that has crashed or been frozen
// says nothing, so it is asked. Web Locks would do this, but plain http has none.

const ASK_MS = 2000;
const MOST_UNANSWERED = 2;

let channel = null;
let own = "";
let watched = "";
let unanswered = 0;
let timer = 0;

const leave = () => own && channel.postMessage({ gone: own });

function giveUp(send) {
  const name = watched;
  watched = "";
  clearInterval(timer);
  send(JSON.stringify(["tab_gone", name]));
}

function open(send) {
  channel = new BroadcastChannel("tableside:tabs");
  channel.onmessage = ({ data: { asked, here, gone } }) => {
    if (asked === own) channel.postMessage({ here: own });
    else if (here === watched) unanswered = 0;
    else if (gone === watched) giveUp(send);
  };
  addEventListener("pagehide", leave);
}

export function watchTab(newOwn, other, send) {
  if (!channel) open(send);
  if (newOwn !== own) leave();
  own = newOwn;
  if (other === watched) return;
  clearInterval(timer);
  watched = other;
  unanswered = 0;
  const ask = () => (unanswered++ < MOST_UNANSWERED ? channel.postMessage({ asked: other }) : giveUp(send));
  if (other) timer = setInterval(ask, ASK_MS);
}
