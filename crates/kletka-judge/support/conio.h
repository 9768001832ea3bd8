/* The console calls of DOS and Windows compilers, for a judge that has no console. */
#ifndef KLETKA_CONIO_H
#define KLETKA_CONIO_H

#include <stdio.h>

/* Once the input has ended, the key that is pressed is Enter. */
static inline int getch(void) {
    int key = getchar();
    return key == EOF ? '\r' : key;
}
static inline int _getch(void) { return getch(); }
static inline int getche(void) { return getch(); }
static inline int _getche(void) { return getch(); }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline int putch(int c) { return putchar(c); }
static inline int _putch(int c) { return putchar(c); }
static inline void clrscr(void) {}
static inline void clreol(void) {}
static inline void gotoxy(int x, int y) { (void)x, (void)y; }
static inline void textcolor(int color) { (void)color; }
static inline void textbackground(int color) { (void)color; }
#define cprintf printf
#define cscanf scanf

#endif
