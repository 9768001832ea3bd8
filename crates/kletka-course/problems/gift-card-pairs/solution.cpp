#include <iostream>
#include <map>
using namespace std;

int main() {
    int n, s;
    cin >> n >> s;
    map<int, int> seen;
    long long pairs = 0;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (seen.count(s - x) > 0) {
            pairs += seen[s - x];
        }
        seen[x]++;
    }
    cout << pairs << endl;
}
