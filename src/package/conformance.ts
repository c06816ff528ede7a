// Only the type checker reads this. It fails if the code does not keep a promise of public.d.ts.
import * as code from './index';
import type * as Public from './public';

code satisfies typeof Public;
