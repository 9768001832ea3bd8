#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a.begin(), a.end());
    int total = 0;
    for (int i = 0; i < n; i++) {
        if ((n - i) % 3 != 0) {
            total += a[i];
        }
    }
    cout << total << "\n";
}
