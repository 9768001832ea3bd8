#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> toys;
    for (int i = 0; i < n; i++) {
        int paint, dry;
        cin >> paint >> dry;
        toys.push_back({-dry, paint});
    }
    sort(toys.begin(), toys.end());
    int clock = 0;
    int ready = 0;
    for (auto [key, paint] : toys) {
        int dry = -key;
        clock += paint;
        ready = max(ready, clock + dry);
    }
    cout << ready << "\n";
}
