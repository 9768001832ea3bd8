/* The console calls that programs from Windows make to show Russian text. They do nothing. */
#ifndef KLETKA_WINDOWS_H
#define KLETKA_WINDOWS_H

#include <stdlib.h>
#include <string.h>

#define CP_UTF8 65001
static inline int SetConsoleCP(unsigned page) { return (void)page, 1; }
static inline int SetConsoleOutputCP(unsigned page) { return (void)page, 1; }
static inline void Sleep(unsigned long milliseconds) { (void)milliseconds; }

#endif
