#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> ways(n + 1, vector<int>(n + 1, 0));
    for (int i = 1; i <= n; i++) {
        string row;
        cin >> row;
        for (int j = 1; j <= n; j++) {
            if (row[j - 1] == '*') ways[i][j] = 0;
            else if (i == 1 && j == 1) ways[i][j] = 1;
            else ways[i][j] = (ways[i - 1][j] + ways[i][j - 1]) % 1000000007;
        }
    }
    cout << ways[n][n] << endl;
}
