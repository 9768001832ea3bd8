/* What console programs take from Windows. Calls that set the console up do nothing. */
#ifndef KLETKA_WINDOWS_H
#define KLETKA_WINDOWS_H

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL, INT, LONG;
typedef unsigned UINT, DWORD, ULONG;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef unsigned char BYTE, UCHAR;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64, DWORD64;
typedef void *HANDLE, *HWND, *LPVOID;
typedef struct { SHORT X, Y; } COORD;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define MAXINT INT_MAX
#define MAXLONG INT_MAX
#define MAXDWORD UINT_MAX
#define MAXLONGLONG LLONG_MAX
#define CP_ACP 0
#define CP_OEMCP 1
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80

#define ZeroMemory(place, size) memset(place, 0, size)
#define FillMemory(place, size, value) memset(place, value, size)
#define CopyMemory memcpy
#define MoveMemory memmove

static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline UINT GetConsoleCP(void) { return 1251; }
static inline UINT GetConsoleOutputCP(void) { return 1251; }
static inline HANDLE GetStdHandle(int which) { return (HANDLE)1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static inline BOOL SetConsoleTitle(const void *title) { return 1; }
static inline BOOL Beep(DWORD hertz, DWORD milliseconds) { return 1; }
static inline void Sleep(unsigned long milliseconds) {}
#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle

/* The console and the program share one encoding here, so converting is copying. */
static inline BOOL CharToOem(const char *from, char *to) {
    memmove(to, from, strlen(from) + 1);
    return 1;
}
#define CharToOemA CharToOem
#define OemToChar CharToOem
#define OemToCharA CharToOem

/* The processor time in microseconds. <time.h> would take names such as `time` from the program. */
long kletka_clock(void) __asm__("clock");
static inline DWORD GetTickCount(void) { return kletka_clock() / 1000; }
static inline ULONGLONG GetTickCount64(void) { return kletka_clock() / 1000; }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *ticks) {
    ticks->QuadPart = kletka_clock();
    return 1;
}
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *ticks) {
    ticks->QuadPart = 1000000;
    return 1;
}

/* Visual Studio's macros take arguments of different types. They would break any header of the
 * C++ library that came after them, so the whole library comes first. */
#ifdef KLETKA_MIN_MAX_MACROS
#include <bits/stdc++.h>
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#endif
