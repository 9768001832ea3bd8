/* Windows keeps its low-level file calls here. `_setmode` is in windows_library.h. */
#include <stdio.h>
