#include <iostream>
using namespace std;

void move(int n, int start, int goal, int spare) {
    if (n == 0) {
        return;
    }
    move(n - 1, start, spare, goal);
    cout << start << " " << goal << "\n";
    move(n - 1, spare, goal, start);
}

int main() {
    int n;
    cin >> n;
    int count = 0;
    for (int i = 0; i < n; i++) {
        count = 2 * count + 1;
    }
    cout << count << "\n";
    move(n, 1, 3, 2);
}
