#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> can(5001, 0);
    can[0] = 1;
    for (int i = 0; i < n; i++) {
        int w;
        cin >> w;
        for (int s = 5000; s >= w; s--) {
            if (can[s - w] == 1) can[s] = 1;
        }
    }
    int count = 0;
    for (int s = 1; s <= 5000; s++) count += can[s];
    cout << count << endl;
}
