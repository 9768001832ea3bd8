#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    vector<long long> p(n + 1);
    for (int i = 0; i < n; i++) {
        p[i + 1] = p[i] + a[i];
    }
    vector<long long> answers(q);
    for (int i = 0; i < q; i++) {
        int l, r;
        cin >> l >> r;
        answers[i] = p[r] - p[l - 1];
    }
    for (long long x : answers) {
        cout << x << "\n";
    }
}
