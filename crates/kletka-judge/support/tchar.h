/* Visual Studio's names for text that may be narrow or wide. Here it is narrow. */
#ifndef KLETKA_TCHAR_H
#define KLETKA_TCHAR_H

typedef char TCHAR, _TCHAR;

#define _T(text) text
#define _TEXT(text) text
#define _tmain main
#define _tprintf printf
#define _tprintf_s printf
#define _tscanf scanf
#define _tfopen fopen
#define _tsetlocale setlocale
#define _tsystem system
#define _gettchar getchar
#define _tcslen __builtin_strlen
#define _tcscpy __builtin_strcpy
#define _tcscat __builtin_strcat
#define _tcscmp __builtin_strcmp

#endif
