/* The header that Visual Studio makes for a new console project, also under the name pch.h. */
#include <stdio.h>
#include "tchar.h"
