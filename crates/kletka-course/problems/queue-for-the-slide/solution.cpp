#include <deque>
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
    deque<int> line;
    for (int i = 0; i < n; i++) {
        line.push_back(i);
    }
    vector<int> finish(n);
    int clock = 0;
    while (!line.empty()) {
        int child = line.front();
        line.pop_front();
        clock++;
        a[child]--;
        if (a[child] > 0) {
            line.push_back(child);
        } else {
            finish[child] = clock;
        }
    }
    for (int i = 0; i < n; i++) {
        cout << finish[i] << " ";
    }
    cout << "\n";
}
