#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    long long m;
    cin >> n >> m;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a.begin(), a.end());
    int eaten = 0;
    for (int x : a) {
        if (x < m) {
            m += x;
            eaten++;
        }
    }
    cout << eaten << "\n";
}
