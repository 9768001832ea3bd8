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
    int clock = 0;
    long long total = 0;
    for (int x : a) {
        clock += x;
        total += clock;
    }
    cout << total << "\n";
}
