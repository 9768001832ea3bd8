#include <iostream>
#include <set>
using namespace std;

int main() {
    int n;
    cin >> n;
    set<int> codes;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        codes.insert(x);
    }
    cout << codes.size() << endl;
}
