#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    int steps = 0;
    while (n >= 10) {
        int total = 0;
        while (n > 0) {
            total += n % 10;
            n /= 10;
        }
        n = total;
        steps++;
    }
    cout << n << " " << steps << endl;
}
