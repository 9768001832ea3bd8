#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, s;
    cin >> n >> s;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    int l = 0;
    long long total = 0;
    int count = 0;
    for (int r = 0; r < n; r++) {
        total += a[r];
        while (total > s) {
            total -= a[l];
            l++;
        }
        if (total == s) {
            count++;
        }
    }
    cout << count << "\n";
}
