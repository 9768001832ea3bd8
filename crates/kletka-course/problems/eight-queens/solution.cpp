#include <iostream>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int main() {
    vector<int> x(8), y(8);
    for (int i = 0; i < 8; i++) {
        cin >> x[i] >> y[i];
    }
    string answer = "NO";
    for (int i = 0; i < 8; i++) {
        for (int j = i + 1; j < 8; j++) {
            int dx = abs(x[i] - x[j]);
            int dy = abs(y[i] - y[j]);
            if (dx == 0 || dy == 0 || dx == dy) {
                answer = "YES";
            }
        }
    }
    cout << answer << endl;
}
