/* Put before a C++ program that has `void main`, as Windows compilers allow. */
void void_main();
int main() { void_main(); }
#define main void_main
