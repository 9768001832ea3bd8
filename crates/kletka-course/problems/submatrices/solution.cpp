#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<vector<char>> table(n, vector<char>(n));
    for (auto &row : table)
        for (char &digit : row) cin >> digit;

    vector<string> blocks;
    for (int top = 0; top + k <= n; top++) {
        for (int left = 0; left + k <= n; left++) {
            string block;
            for (int i = 0; i < k; i++)
                for (int j = 0; j < k; j++) block += table[top + i][left + j];
            blocks.push_back(block);
        }
    }

    int answer = 0;
    for (size_t i = 0; i < blocks.size(); i++)
        for (size_t j = 0; j < i; j++)
            if (blocks[i] != blocks[j]) answer++;
    cout << answer << "\n";
}
