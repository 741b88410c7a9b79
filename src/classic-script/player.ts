/** `rubik-net.player.js`: pictures, players and scopes, with the views that those can hold. */
import '../components/scope/define.js';
import '../components/player/define.js';
import '../components/picture/define.js';
import '../components/iso-views/define.js';
import '../components/net/define.js';
