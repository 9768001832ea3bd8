#include <iostream>
#include <vector>
using namespace std;

int k;
vector<int> a;

bool enough(int piece) {
    long long total = 0;
    for (int x : a) {
        total += x / piece;
    }
    return total >= k;
}

int main() {
    int n;
    cin >> n >> k;
    a.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int good = 0;
    int bad = 1000000000 + 1;
    while (bad - good > 1) {
        int m = (good + bad) / 2;
        if (enough(m)) {
            good = m;
        } else {
            bad = m;
        }
    }
    cout << good << "\n";
}
