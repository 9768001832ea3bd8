#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> change(n + 1);
    for (int i = 0; i < q; i++) {
        int a, b;
        cin >> a >> b;
        change[a]++;
        change[b]--;
    }
    int people = 0;
    for (int i = 1; i < n; i++) {
        people += change[i];
        cout << people << " ";
    }
    cout << "\n";
}
