/* Linked into a C program that has `void main`, which would leave any number as its exit code.
 * The linker starts the program here instead (--wrap=main). */
void __real_main(int count, char **arguments, char **environment);

int __wrap_main(int count, char **arguments, char **environment) {
    __real_main(count, arguments, environment);
    return 0;
}
