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
    vector<int> giver(n);
    for (int i = 0; i < n; i++) {
        giver[a[i] - 1] = i + 1;
    }
    for (int i = 0; i < n; i++) {
        cout << giver[i] << " ";
    }
    cout << endl;
}
