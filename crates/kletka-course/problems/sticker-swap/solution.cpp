#include <iostream>
#include <set>
using namespace std;

int main() {
    set<int> a, b;
    int n, m;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        a.insert(x);
    }
    cin >> m;
    for (int i = 0; i < m; i++) {
        int x;
        cin >> x;
        b.insert(x);
    }
    int both = 0;
    for (int x : a) {
        if (b.count(x) > 0) {
            both++;
        }
    }
    cout << both << " " << a.size() - both << " " << b.size() - both << endl;
}
