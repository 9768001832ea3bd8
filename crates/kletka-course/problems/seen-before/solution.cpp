#include <iostream>
#include <set>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    set<int> seen;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (seen.count(x) > 0) {
            cout << "YES\n";
        } else {
            cout << "NO\n";
        }
        seen.insert(x);
    }
}
