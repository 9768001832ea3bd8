#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> a;

int cheaper(int price) {
    int l = -1;
    int r = n;
    while (r - l > 1) {
        int m = (l + r) / 2;
        if (a[m] < price) {
            l = m;
        } else {
            r = m;
        }
    }
    return r;
}

int main() {
    int q;
    cin >> n >> q;
    a.resize(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a.begin(), a.end());
    for (int i = 0; i < q; i++) {
        int least, most;
        cin >> least >> most;
        cout << cheaper(most + 1) - cheaper(least) << "\n";
    }
}
