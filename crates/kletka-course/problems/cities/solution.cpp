#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> rows(n);
    int cities = 0;
    for (string &row : rows) {
        cin >> row;
        cities += count(row.begin(), row.end(), 'C');
    }

    int owed = cities / 2;
    for (const string &row : rows) {
        for (char cell : row) {
            cout << (owed > 0 ? 1 : 2);
            if (cell == 'C') owed--;
        }
        cout << "\n";
    }
}
