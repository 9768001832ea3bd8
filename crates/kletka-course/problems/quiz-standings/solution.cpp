#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    vector<pair<int, int>> teams;
    for (int i = 0; i < n; i++) {
        teams.push_back({-a[i], i + 1});
    }
    sort(teams.begin(), teams.end());
    for (auto [key, number] : teams) {
        cout << number << " ";
    }
    cout << "\n";
}
