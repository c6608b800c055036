// Once this is imported, `arcade-elements` means the sources and the scripts built for the tests.
import { register } from 'node:module';

register('./package-hooks.js', import.meta.url);
