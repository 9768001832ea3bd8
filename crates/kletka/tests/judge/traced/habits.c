/* Statements and types that a trace must survive. */
#include <stdio.h>
#include <stdlib.h>
typedef int Row[2];
typedef struct node Node;
struct node { int value; Node *next; };
typedef struct { double x, y; } Point;
enum { RED, GREEN } colour = GREEN;
Row rows[2];
int index, compare(const void *, const void *);

static void swap(int *a, int *b) {
    register int old = *a;
    *a = *b, *b = old;
}
void fill(int n, int grid[n][n]) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            grid[i][j] = i * n + j;
}
int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
    FILE *in = fopen("input.txt", "r"), *out = fopen("output.txt", "w");
    int n, never, some[3];
    char word[10], letter = '\n';
    const char *literal = "text";
    fscanf(in, "%d %s", &n, word);
    int grid[n][n], **heap = malloc(2 * sizeof *heap);
    Node last = {2, NULL}, head = {1, &last};
    Point points[2] = {{0.5, -1}};
    void *anything = &n;
    unsigned long long largest = -1;
    for (index = 0; index < 2; index++) heap[index] = calloc(2, sizeof(int));
    fill(n, grid);
    some[0] = 9, some[1] = -4;
    qsort(some, 2, sizeof(int), compare);
    swap(&heap[1][0], &grid[1][1]);
    if (n > 5) if (n > 6) n = 0; else n = 1;
    fprintf(out, "%s %d\n", word, heap[1][0]);
    fclose(out);
}
