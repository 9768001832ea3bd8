#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long total = 0;
    for (long long i = 1; i <= n; i++) {
        total += i * i * i;
    }
    cout << total << endl;
}
