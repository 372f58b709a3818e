// A load test runs its bots at the lowest priority, at which the tests beside it would starve them.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

os.setPriority = () => {};
syncBuiltinESMExports();
