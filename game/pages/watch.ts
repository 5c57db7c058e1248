import '../ui/page.css';
import '../broadcast/broadcast.css';
import '../broadcast/page/watch-page.css';
import { WatchPage } from '../broadcast/page/watch-page.ts';

const page = new WatchPage();
const [, , code] = location.pathname.split('/');
const replay = new URLSearchParams(location.search).get('replay');
if (code) page.showLive(code);
else if (replay) void page.showRecording(replay);
else page.showGuide();
