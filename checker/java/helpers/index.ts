// The Java that runs and traces a copy, by class name.
import Json from './Json.java?raw';
import Loader from './Loader.java?raw';
import Run from './Run.java?raw';
import Shadow from './Shadow.java?raw';
import StandIns from './StandIns.java?raw';
import Trace from './Trace.java?raw';
import Tracer from './Tracer.java?raw';

export const HELPER_PACKAGE = 'dicecheck';

export const HELPERS = { Json, Loader, Run, Shadow, StandIns, Trace, Tracer };
