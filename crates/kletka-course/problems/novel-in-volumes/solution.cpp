#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<long long> a;

int volumes(long long limit) {
    int count = 1;
    long long pages = 0;
    for (long long x : a) {
        if (pages + x > limit) {
            count++;
            pages = 0;
        }
        pages += x;
    }
    return count;
}

int main() {
    int n, k;
    cin >> n >> k;
    a.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    long long bad = 0;
    long long good = 0;
    for (long long x : a) {
        bad = max(bad, x - 1);
        good += x;
    }
    while (good - bad > 1) {
        long long m = (bad + good) / 2;
        if (volumes(m) <= k) {
            good = m;
        } else {
            bad = m;
        }
    }
    cout << good << "\n";
}
