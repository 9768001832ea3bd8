#include <iostream>
using namespace std;

int result(int n) {
    int ones = 0;
    for (int x = n; x > 0; x /= 2)
        ones += x % 2;
    return ones % 2 == 0 ? 4 * n + 1 : 8 * n + 6;
}

int main() {
    int limit;
    cin >> limit;
    int n = 1;
    while (result(n) <= limit)
        n++;
    cout << n << endl;
}
