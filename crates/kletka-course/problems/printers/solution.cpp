#include <iostream>
#include <vector>
using namespace std;

long long p;
vector<int> t;

bool enough(long long seconds) {
    long long pages = 0;
    for (int x : t) {
        pages += seconds / x;
        if (pages >= p) {
            return true;
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n >> p;
    t.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> t[i];
    }
    long long bad = 0;
    long long good = t[0] * p;
    while (good - bad > 1) {
        long long m = (bad + good) / 2;
        if (enough(m)) {
            good = m;
        } else {
            bad = m;
        }
    }
    cout << good << "\n";
}
