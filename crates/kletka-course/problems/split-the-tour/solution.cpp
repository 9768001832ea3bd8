#include <iostream>
using namespace std;

int groups(int n, int k) {
    if (n <= k) {
        return 1;
    }
    int half = n / 2;
    return groups(half, k) + groups(n - half, k);
}

int main() {
    int n, k;
    cin >> n >> k;
    cout << groups(n, k) << endl;
}
