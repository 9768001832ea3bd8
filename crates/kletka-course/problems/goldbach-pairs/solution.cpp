#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bool> prime(n + 1, true);
    for (int p = 2; p * p <= n; p++) {
        if (prime[p]) {
            for (int m = p * p; m <= n; m += p) {
                prime[m] = false;
            }
        }
    }
    int count = 0;
    for (int p = 2; p <= n / 2; p++) {
        if (prime[p] && prime[n - p]) {
            count++;
        }
    }
    cout << count << endl;
}
