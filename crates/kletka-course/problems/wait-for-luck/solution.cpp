#include <iostream>
using namespace std;

int digit_sum(int x) {
    int total = 0;
    while (x > 0) {
        total += x % 10;
        x /= 10;
    }
    return total;
}

bool is_lucky(int x) {
    return digit_sum(x / 1000) == digit_sum(x % 1000);
}

int main() {
    int n;
    cin >> n;
    n++;
    while (!is_lucky(n)) {
        n++;
    }
    cout << n << endl;
}
