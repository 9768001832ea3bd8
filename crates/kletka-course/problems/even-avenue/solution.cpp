#include <iostream>
#include <vector>
using namespace std;

long long gcd(long long a, long long b) {
    while (b != 0) {
        long long r = a % b;
        a = b;
        b = r;
    }
    return a;
}

int main() {
    int n;
    cin >> n;
    vector<long long> gaps(n);
    for (int i = 0; i < n; i++) {
        cin >> gaps[i];
    }
    long long step = gaps[0];
    for (int i = 1; i < n; i++) {
        step = gcd(step, gaps[i]);
    }
    long long total = 0;
    for (int i = 0; i < n; i++) {
        total += gaps[i] / step - 1;
    }
    cout << total << endl;
}
